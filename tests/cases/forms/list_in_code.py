import secrets

POOL = ["lunar", "marsh", "niece", "opera", "pixel"]


def pick():
    return secrets.choice(POOL)
