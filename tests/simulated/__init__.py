"""The real discord.py bot, played through simcord's model of Discord."""
