"""Copies the one wordle.txt into the built package. The metadata is in setup.cfg."""

import os

from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithWords(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:  # An editable install reads the checkout's own copy.
            self.copy_file("wordle.txt", os.path.join(self.build_lib, "wordle_helper"))


setup(cmdclass={"build_py": BuildWithWords})
