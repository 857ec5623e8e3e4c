"""The browser client, installed as package data."""
