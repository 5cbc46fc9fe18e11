"""Tables, clocks, sockets and HTTP."""
