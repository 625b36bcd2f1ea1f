FROM python:3.11-slim

# FriBiDi lets Pillow write Arabic and Hebrew names in the right direction.
# The fonts are for Chinese, Japanese and Korean names, and emoji.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml requirements.lock README.md /src/
COPY bugbox /src/bugbox
COPY bot /src/bot
COPY data /src/data
COPY games /src/games
COPY render /src/render
COPY sessions /src/sessions
RUN pip install --no-cache-dir -c /src/requirements.lock /src \
    && useradd --system bugbox && install -d -m 700 -o bugbox /data

USER bugbox
WORKDIR /data
VOLUME /data
ENV BUGBOX_DATABASE=/data/bugbox.db
HEALTHCHECK --interval=60s --timeout=30s --start-period=120s CMD ["bugbox", "status"]
ENTRYPOINT ["bugbox"]
CMD ["run"]
