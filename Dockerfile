FROM python:3.13-slim

WORKDIR /app
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY server server
COPY client client
RUN pip install --no-cache-dir --constraint constraints.txt .

RUN useradd --system --uid 10001 dice && install -d -o dice /data /data/backups
USER 10001
VOLUME /data
# So `liars-dice backup NAME` writes where this user may, and where the file is kept.
WORKDIR /data

# "container" tells the server that its own interfaces are no use to phones.
ENV container=docker LIARS_DICE_DATA_DIR=/data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["python", "-m", "liars_dice.cli.health"]
CMD ["liars-dice", "serve"]
