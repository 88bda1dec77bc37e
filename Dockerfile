FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system wardrounds \
    && install -d -o wardrounds -m 700 /data

USER wardrounds
WORKDIR /data
ENV DATA_DIR=/data
VOLUME /data
ENTRYPOINT ["wardrounds"]
