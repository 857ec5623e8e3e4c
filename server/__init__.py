"""The Liar's Dice server. Its Python modules are internal: see docs/protocol.md."""
