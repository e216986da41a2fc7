"""The running hall and its policy: who may do what. Nothing here has a terminal."""
