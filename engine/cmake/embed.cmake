# The build step behind spindrift_embed: writes FILES, relative to ROOT, to OUTPUT as C++ initialisers.
set(text "")
foreach(file IN LISTS FILES)
    file(READ ${ROOT}/${file} bytes HEX)
    file(SIZE ${ROOT}/${file} size)
    # MSVC takes 16,380 characters in one literal, and any number of literals side by side.
    string(REPEAT "." 128 line)
    string(REGEX REPLACE "(${line})" "\\1\"\n\"" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${bytes}")
    string(APPEND text "{\"${file}\", std::string_view(\"${bytes}\", ${size})},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")
