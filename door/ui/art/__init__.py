"""A sysop's .ANS file, played onto cells so that it cannot scroll, recolour or query a terminal."""
