# What `run` and `release` share: Debian's packages, and building for other systems.

WINDOWS=x86_64-pc-windows-gnu
MACOS=aarch64-apple-darwin
target_dir=$(realpath -m "${CARGO_TARGET_DIR:-target}")
# Builds for other systems have a target folder, and so a lock, of their own.
cross=$target_dir/cross
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)

install_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  # Two steps may come here at once.
  flock .ci $sudo apt-get update -qq
  flock .ci $sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@"
}

# Makes cargo able to `build`, or only to `check`, for a target. The standard library comes from
# rustup or, where that has none, is compiled from the source that conda-forge keeps.
use_target() {
  local target=$1 depth=$2 version
  version=$(rustc --version | cut -d' ' -f2)
  local sysroot=$cross/sysroot-$version
  if [ ! -d "$sysroot/lib/rustlib/$target" ]; then
    rustup target add "$target" 2>/dev/null && return
    compile_standard_library "$target" "$depth" "$version" "$sysroot"
  fi
  local variable=CARGO_TARGET_${target//-/_}_RUSTFLAGS
  export "${variable^^}=--sysroot $sysroot"
}

compile_standard_library() {
  local target=$1 depth=$2 version=$3 sysroot=$4
  local source=$cross/source-$version built=$cross/std
  local library=$source/lib/rustlib/src/rust/library staged=$cross/staged-$target/lib
  [ -d "$library" ] ||
    micromamba create -q -y -p "$source" -c conda-forge --no-deps "rust-src=$version"
  RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zforce-unstable-if-unmarked -Cembed-bitcode=yes --cap-lints allow" \
    CARGO_PROFILE_RELEASE_DEBUG=0 cargo "$depth" --quiet --release --target "$target" \
    --target-dir "$built" --manifest-path "$library/sysroot/Cargo.toml" --features backtrace,panic-unwind
  mkdir -p "$staged" "$sysroot/lib/rustlib"
  find "$built/$target/release/deps" \( -name '*.rlib' -o -name '*.rmeta' \) -exec cp {} "$staged" \;
  if [ "$target" = $WINDOWS ]; then
    for name in rsbegin rsend; do
      RUSTC_BOOTSTRAP=1 rustc --target "$target" --emit obj --cap-lints allow \
        -o "$staged/$name.o" "$library/rtstartup/$name.rs"
    done
  fi
  mv "$(dirname "$staged")" "$sysroot/lib/rustlib/$target"
}

use_windows() {
  install_packages gcc-mingw-w64-x86-64-win32
  use_target $WINDOWS build
}

# Lets cargo run what it built for Windows. Needs a DISPLAY.
use_wine() {
  install_packages wine wine64 || return
  export WINEPREFIX=$cross/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
  # Debian's Wine has no preloader to keep its fixed addresses free, so they are not randomised.
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="setarch -R wine"
  local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -f "$dll" ] || { mkdir -p "$cross" && wineboot --init; } || return
  # Rust's standard library needs this one function of Windows 10, which Wine 8 lacks.
  [ -f "$dll" ] || x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'C'
unsigned char SystemFunction036(void *bytes, unsigned long count);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C
}
