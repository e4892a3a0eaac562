# shellcheck shell=bash
# Installs dependencies and builds, for the scripts that source it. All of its output goes to standard error.

# The Debian packages that each job adds.
declare -A packages=(
    [program]="build-essential cmake ninja-build pkg-config libglfw3-dev libglm-dev libstb-dev python3-glad
        nlohmann-json3-dev libcli11-dev libimgui-dev libegl-dev libegl-mesa0 libgl-dev libgl1-mesa-dri libglx-mesa0
        libgles2 libtinyobjloader-dev libtinygltf-dev libmeshoptimizer-dev libdraco-dev libwebp-dev libsquish-dev
        libpugixml-dev libplist-dev zlib1g-dev libtiff-dev libfontconfig-dev fonts-inter"
    [tests]="libgtest-dev libgmock-dev librapidcheck-dev glslang-tools xvfb xauth xdotool python3
        libsdl2-dev libglew-dev libsfml-dev dpkg-dev file git python3-jsonschema locales mesa-vulkan-drivers
        fonts-droid-fallback"
    [sanitize]="clang libclang-rt-dev llvm"
    [lint]="clang-format clang-tidy shellcheck mypy python3 git"
    [cross]="cmake ninja-build libglm-dev libstb-dev python3-glad nlohmann-json3-dev libtinyobjloader-dev"
    [web]="emscripten libtinygltf-dev"
    [chromium]="chromium"
    [firefox]="firefox-esr xvfb xauth"
    [dist]="clang libgles-dev g++-mingw-w64-x86-64-posix"
    [windows]="g++-mingw-w64-x86-64-posix wine wine64 xvfb xauth"
    [debian]="debootstrap git"
    [bench]="python3"
    [history]="git"
    [godot]="godot3 xvfb xauth"
    [love]="love xvfb xauth"
    [babylon]="chromium xvfb xauth"
    [npm]="npm"
)

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
# shellcheck disable=SC2034  # For the scripts that source this one.
program=$build/bin/spindrift site=$build/web/site source_release=$build/dist/spindrift-source

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 1
}

has() { command -v "$1" >/dev/null; }

is_installed() { dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@")
    ((EUID == 0)) || command=(sudo "${command[@]}")
    "${command[@]}" </dev/null >&2
}

# install_packages JOB...: installs those of the jobs' packages that are missing.
install_packages() {
    local job package wanted=() missing=()
    mapfile -t wanted < <(for job; do xargs -n 1 <<<"${packages[$job]}"; done | sort -u)
    if ! has apt-get; then
        say "This system has no apt. Going on, assuming that it has its equivalents of: ${wanted[*]}"
        return
    fi
    for package in "${wanted[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || has sudo || fail "Packages are missing. As root, run: apt-get install ${missing[*]}"

    say "Installing: ${missing[*]}"
    local install=(install --yes --no-install-recommends "${missing[@]}")
    # The package lists are empty on a fresh machine and may be stale on any other.
    if ! { apt-get --simulate "${install[@]}" &>/dev/null && apt_get "${install[@]}"; }; then
        apt_get update || say "Some package lists could not be updated."
        apt_get "${install[@]}" || fail "Could not install: ${missing[*]}"
    fi
}

# install_node_modules FOLDER: installs what its package.json lists.
install_node_modules() {
    # Debian's npm conflicts with a Node.js from elsewhere, which brings its own.
    has npm || install_packages npm
    (cd "$1" && npm install --no-package-lock --no-audit --no-fund --ignore-scripts >&2)
}

# configure [CMAKE_OPTION...]: configures build/ for Release. A tree that exists keeps its generator and other options.
configure() {
    local options=(-DCMAKE_BUILD_TYPE=Release -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DSPINDRIFT_BUILD_SAMPLES=ON)
    if [[ ! -f $build/CMakeCache.txt ]]; then
        options+=(-DSPINDRIFT_BUILD_TESTS=OFF -DCMAKE_UNITY_BUILD=ON)
        if has ninja; then options+=(-G Ninja); fi
    fi
    # Another Python earlier on the path may bring a glad of its own, and lack Debian's modules.
    if is_installed python3-glad; then options+=(-DSPINDRIFT_GLAD=/usr/bin/glad); fi
    if is_installed python3-jsonschema; then options+=(-DPython3_EXECUTABLE=/usr/bin/python3); fi
    cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}" "$@" >&2
}

# configure_cross SOURCE_FOLDER [CMAKE_OPTION...]: configures $build for another system, which the options name.
# The libraries that are only headers get a prefix of their own, since /usr/include also holds this system's C library.
configure_cross() {
    local source=$1 prefix=$build/prefix
    shift
    mkdir -p "$prefix/include" "$prefix/share/cmake"
    ln -sf /usr/include/{glm,nlohmann,stb,CLI,GLFW,imgui,fontconfig,tiny_gltf.h,tiny_obj_loader.h} "$prefix/include"
    ln -sf /usr/share/cmake/{glm,nlohmann_json,CLI11} "$prefix/share/cmake"
    cmake -S "$source" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "-DCMAKE_FIND_ROOT_PATH=$prefix" -DCMAKE_PREFIX_PATH=/ \
        -DSPINDRIFT_GLAD=/usr/bin/glad -DSPINDRIFT_WITH_{GLTF,WEBP,DDS,PARTICLE_DESIGNER}=OFF "$@" >&2
}

cores() { getconf _NPROCESSORS_ONLN; }

# compile TARGET
compile() { cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}" --target "$1" >&2; }

# build_program [CMAKE_OPTION...]: builds the spindrift program and nothing else.
build_program() {
    configure "$@"
    compile spindrift_program
}

# Writes the source release, in $source_release.
build_source_release() {
    local tree=$build/dist/tree
    install_packages cross
    cmake -S "$root" -B "$tree" -G Ninja --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
        -DSPINDRIFT_GLAD=/usr/bin/glad -DSPINDRIFT_{BUILD_SAMPLES,BUILD_TESTS,INSTALL}=OFF \
        -DSPINDRIFT_WITH_{GLTF,WEBP,DDS,PARTICLE_DESIGNER}=OFF >&2
    python3 "$root/samples/dist/source_release.py" "$tree" "$source_release"
}

# Packs the site that has been built as the npm package, and prints the tarball's path.
pack_site() {
    has npm || install_packages npm
    mkdir -p "$build/dist"
    echo "$build/dist/$(cd "$site" && npm pack --silent --pack-destination "$build/dist")"
}

# Gives the site the notices of the libraries that are inside it. Draco's package has none but its licence's name.
copy_site_notices() {
    local package
    mkdir -p "$site/notices"
    for package in emscripten lib{glm,stb,tinygltf,tinyobjloader}-dev nlohmann-json3-dev python3-glad; do
        cp "/usr/share/doc/$package/copyright" "$site/notices/$package.txt"
    done
    cp "$root/samples/web/decoders/node_modules/meshoptimizer/LICENSE.md" "$site/notices/meshoptimizer.txt"
    cp /usr/share/common-licenses/Apache-2.0 "$site/notices/draco3d.txt"
}

# build_site [CMAKE_OPTION...]: builds the static page, in $site.
build_site() {
    local build=$build/web
    install_packages cross web
    install_node_modules "$root/samples/web/decoders"
    # Debian's Emscripten looks for its modules there, and a Node.js from elsewhere does not.
    local -x NODE_PATH=/usr/share/nodejs
    configure_cross "$root" --toolchain /usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake \
        -DSPINDRIFT_BUILD_TESTS=OFF -DSPINDRIFT_INSTALL=OFF -DSPINDRIFT_SMALL=ON -DSPINDRIFT_WITH_{GLTF,DDS}=ON "$@"
    compile spindrift_web
    copy_site_notices
}
