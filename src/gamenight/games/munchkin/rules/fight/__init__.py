"""Meeting a monster, combat, running away, rewards and death."""
