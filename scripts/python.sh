# Run a script of this folder with the first Python that is new enough.
script="$(dirname "$0")/$1"
shift
for python in python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$script" "$@"
    fi
done
echo "Doorkick needs Python 3.11 or newer, and there is none on your PATH." >&2
exit 1
