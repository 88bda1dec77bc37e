"""People who may organise a club, for its tests."""

import discord


async def manager(club, name="boss"):
    role = club.guild.create_role("manager", permissions=discord.Permissions(manage_guild=True))
    person = club.member(name, roles=[role])
    await club.env.settle()
    return person


async def organiser(club, name="ann"):
    """Return someone whose only right is the role that a manager has named."""
    role = club.guild.create_role("organiser")
    person = club.member(name, roles=[role])
    await club.slash(await manager(club), "server", club.channel, organisers=role)
    return person
