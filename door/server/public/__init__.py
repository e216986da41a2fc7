"""Going public: the systemd unit and the nginx site that `sysop setup server` writes."""
