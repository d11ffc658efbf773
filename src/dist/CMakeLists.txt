# For add_subdirectory. Link one of these, which are built only if something does:
#
#   namegen::namegen  The C library.
#   namegen::lua      The Lua module, which brings the C library.
#
# For namegen::lua, first set NAMEGEN_LUA to your Lua's target or to the folder of its headers, or
# call find_package(Lua).
cmake_minimum_required(VERSION 3.16)
project(namegen LANGUAGES C)

option(NAMEGEN_ZLIB "Read zipped mods, with the target ZLIB::ZLIB or the system's zlib" OFF)

function(namegen_add_library target alias)
  add_library(${target} STATIC EXCLUDE_FROM_ALL namegen.c)
  add_library(namegen::${alias} ALIAS ${target})
  set_target_properties(${target} PROPERTIES C_STANDARD 11 POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  if(UNIX)
    target_link_libraries(${target} PRIVATE m)
  endif()
endfunction()

namegen_add_library(namegen namegen)
if(NAMEGEN_ZLIB)
  if(NOT TARGET ZLIB::ZLIB)
    find_package(ZLIB REQUIRED)
  endif()
  target_compile_definitions(namegen PRIVATE NAMEGEN_ZLIB)
  target_link_libraries(namegen PRIVATE ZLIB::ZLIB)
endif()

namegen_add_library(namegen-lua lua)
target_compile_definitions(namegen-lua PRIVATE NAMEGEN_LUA NAMEGEN_NO_CORE)
target_link_libraries(namegen-lua PUBLIC namegen)
get_directory_property(parent PARENT_DIRECTORY)
get_filename_component(lua_folder "${NAMEGEN_LUA}" ABSOLUTE BASE_DIR "${parent}")
if(NAMEGEN_LUA AND EXISTS "${lua_folder}/lua.h")
  target_include_directories(namegen-lua PRIVATE "${lua_folder}")
elseif(NAMEGEN_LUA AND NOT NAMEGEN_LUA MATCHES "^(ON|TRUE|YES|1)$") # A target may be defined later.
  target_link_libraries(namegen-lua PRIVATE ${NAMEGEN_LUA})
elseif(LUA_INCLUDE_DIR) # From your find_package(Lua).
  target_include_directories(namegen-lua PRIVATE "${LUA_INCLUDE_DIR}")
endif()
