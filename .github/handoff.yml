# Each packet becomes an issue. Closing the issue settles the packet.
default_target: issue
