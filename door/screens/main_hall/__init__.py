"""The pieces of the main hall, whose keys are in `door.screens.pages.menu`."""
