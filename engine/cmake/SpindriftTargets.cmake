# What the project's targets have in common.

# Sets the language level and the warnings of one of our own targets. None of it reaches a host.
function(spindrift_compile_options target)
    target_compile_features(${target} PRIVATE cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${WIN32}>:NOMINMAX=1>)
    if(MSVC)
        # The GLSL that is compiled as C++ has unused parameters, and the pragmas that tell GCC so.
        target_compile_options(${target} PRIVATE
            /bigobj /W4 /wd4068 /wd4100 /utf-8 $<$<BOOL:${SPINDRIFT_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            $<$<BOOL:${SPINDRIFT_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    if(SPINDRIFT_SMALL)
        target_compile_definitions(${target} PRIVATE SPINDRIFT_SMALL)
        # With -Oz, Emscripten turns inlining off altogether, which makes templates nearly twice as large.
        target_compile_options(${target} PRIVATE -Oz -sINLINING_LIMIT=0 -flto -fno-c++-static-destructors)
        # Every browser that has WebGL2 has these instructions.
        target_compile_options(${target} PRIVATE -mbulk-memory -mnontrapping-fptoint -msign-ext)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12[.]")
        # It sees overlapping copies in ordinary uses of std::string.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Adds one of the libraries that hosts link, under the name spindrift::<alias>. It becomes a component of the package.
function(spindrift_add_library target alias)
    add_library(${target})
    add_library(spindrift::${alias} ALIAS ${target})
    spindrift_compile_options(${target})
    target_compile_features(${target} PUBLIC cxx_std_20)
    # Within a host's project, a library is built only if the host links or installs it.
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT SPINDRIFT_INSTALL)
        set_property(TARGET ${target} PROPERTY EXCLUDE_FROM_ALL ON)
    endif()
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${alias}
        POSITION_INDEPENDENT_CODE ON
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON
        WINDOWS_EXPORT_ALL_SYMBOLS ON
        VERSION ${spindrift_VERSION}
        SOVERSION ${spindrift_VERSION_MAJOR})
    # Exceptions are caught inside the libraries, so they need them even under a host that turns them off everywhere.
    # Under Emscripten, unwinding takes a call through JavaScript at every step, so a small build asks for it only in
    # the files that catch. An exception then skips the destructors in between.
    if(NOT SPINDRIFT_SMALL)
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:$<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>>)
    else()
        target_compile_options(${target} PRIVATE -fno-rtti)
    endif()
    if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        set(exports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
        target_link_options(${target} PRIVATE LINKER:--version-script=${exports})
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${exports})
    endif()
    set_property(GLOBAL APPEND PROPERTY SPINDRIFT_LIBRARIES ${target})
endfunction()

# Compiles files into a target. The target includes "<name>.inc" inside the braces of an array, and gets an element
# {path relative to root, std::string_view of the bytes} for each file.
function(spindrift_embed target name root)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
    list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE files)
    add_custom_command(OUTPUT ${folder}/${name}.inc
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${folder}/${name}.inc -DROOT=${root} "-DFILES=${ARGN}"
            -DSTRIP_GLSL=${SPINDRIFT_SMALL} -P ${script}
        DEPENDS ${files} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${folder}/${name}.inc)
    target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
