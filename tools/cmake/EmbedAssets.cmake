# A script that writes the table declared in tools/cli/assets.h to OUTPUT. The file LIST names the assets, relative
# to FOLDER.
cmake_minimum_required(VERSION 3.21)

file(READ "${LIST}" assets)
string(STRIP "${assets}" assets)
string(REPEAT "[0-9a-f]" 48 line_of_digits)
set(arrays "")
set(rows "")
set(number 0)

foreach(asset IN LISTS assets)
    file(READ "${FOLDER}/${asset}" bytes HEX)
    string(REGEX REPLACE "(${line_of_digits})" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    string(REGEX REPLACE "^assets/" "" path "${asset}")

    string(APPEND arrays "static const unsigned char bytes_${number}[] = {\n${bytes}0};\n\n")
    string(APPEND rows "    {\"${path}\", (const char *)bytes_${number}, sizeof bytes_${number} - 1},\n")
    math(EXPR number "${number} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include \"cli/assets.h\"\n\n${arrays}const asset assets[] = {\n${rows}    {NULL, NULL, 0},\n};\n")
