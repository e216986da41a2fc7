"""A calendar that a fast clock has run ahead: seeing that it has, and turning it back."""
