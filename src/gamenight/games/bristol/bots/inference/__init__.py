"""Works out who probably has the plague."""
