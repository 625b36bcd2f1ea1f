"""The authority over sessions: who may act, one change at a time, deadlines and computer turns."""
