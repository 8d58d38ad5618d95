#!/usr/bin/env bash
# Prints DECRYPT_SITE_URL for $GITHUB_ENV: as set, or else this repository's Pages address.
set -euo pipefail

lower() { tr '[:upper:]' '[:lower:]' <<< "$1"; }

host="$(lower "${GITHUB_REPOSITORY%/*}").github.io"
path="${GITHUB_REPOSITORY#*/}"
# A repository named after the host, in any case, is served at its root.
if [[ "$(lower "$path")" == "$host" ]]; then path=""; fi
echo "DECRYPT_SITE_URL=${DECRYPT_SITE_URL:-https://$host/$path}"
