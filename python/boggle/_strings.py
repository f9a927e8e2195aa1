"""Stored pickles look for these classes in this module."""

from boggle._runtime.str_types import Page, Svg

__all__ = ["Page", "Svg"]
