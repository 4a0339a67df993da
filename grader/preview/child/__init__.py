"""The converters. They run in a confined child, which has a copy of this folder."""
