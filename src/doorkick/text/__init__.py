"""Every sentence that a person reads, and the notation that a person writes."""
