"""Boggle on paper."""
