"""The HTTP API: three Lambda handlers, the calendar and the stores."""
