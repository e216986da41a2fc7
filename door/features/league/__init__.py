"""Sharing scores with other boards through an MQTT broker.

A door process needs only `lists`, which reads the database and knows nothing of MQTT.
"""

TEAM = 5  # the players that a board fields in each list; part of the message format
