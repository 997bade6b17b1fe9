"""The front end for Discord, and the only package that knows discord.py."""
