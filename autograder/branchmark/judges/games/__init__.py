"""Judges of searches over game trees and positions."""
