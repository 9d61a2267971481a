services:
  tablejudge:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      TABLEJUDGE_DATA_DIR: /data  # whatever .env says, this is where the volume is
    volumes:
      - data:/data
    stop_grace_period: 30s  # the bot finishes the answers that it has begun
    logging:
      driver: local  # which rotates

volumes:
  data:
