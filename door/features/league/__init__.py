"""Sharing scores with other boards through an MQTT broker. A door only reads what is stored."""
