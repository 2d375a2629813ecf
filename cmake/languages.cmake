# Compiles assets/lang/CODE.po into `catalogues`, and lists the languages in a header. A new file is all that it takes.
find_program(msgfmt msgfmt NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/lang/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${translations})
set(languages_dir ${PROJECT_BINARY_DIR}/lang)
file(MAKE_DIRECTORY ${languages_dir})

set(catalogues "")
set(names "LanguageName{\"en\", \"English\"}")
foreach(translation ${translations})
  get_filename_component(code ${translation} NAME_WE)
  file(STRINGS ${translation} name ENCODING UTF-8 REGEX "^\"X-Language-Name: ")
  if(NOT name MATCHES ": ([^\\\"]+)")
    message(FATAL_ERROR "${translation} needs a header line with its language's own name: \"X-Language-Name: Deutsch\\n\"")
  endif()
  string(APPEND names ",\n    LanguageName{\"${code}\", \"${CMAKE_MATCH_1}\"}")
  # One that has not changed is left alone.
  execute_process(COMMAND ${msgfmt} --check-format -o ${languages_dir}/draft ${translation}
                  COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE ${languages_dir}/draft ${languages_dir}/${code}.mo ONLY_IF_DIFFERENT)
  list(APPEND catalogues ${languages_dir}/${code}.mo)
endforeach()
file(CONFIGURE OUTPUT ${languages_dir}/language_names.hpp CONTENT [=[
#pragma once
#include <array>
namespace mazechase::lang {
inline constexpr std::array kLanguageNames{
    @names@};
}
]=] @ONLY)

# Debian's build of Boost.Locale would bring ICU's 30 MB along, so its reader of catalogues is compiled from the source
# that scripts/common.sh fetches. Where there is none, the system's library serves.
set(locale_source ${MAZECHASE_CACHE}/sources/boost-locale/src)
if(EXISTS ${locale_source})
  file(GLOB_RECURSE files ${locale_source}/*.cpp)
  list(FILTER files INCLUDE REGEX "/(shared/(message|mo_lambda|ids)|encoding/codepage|util/encoding)\\.cpp$")
  add_library(boost_gettext STATIC ${files})
  target_include_directories(boost_gettext PRIVATE ${locale_source})
  target_compile_options(boost_gettext PRIVATE -w -Os -frtti)
  target_compile_definitions(boost_gettext PRIVATE BOOST_LOCALE_SOURCE)
  target_link_libraries(boost_gettext PUBLIC Boost::headers)
else()
  find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS locale)
  add_library(boost_gettext ALIAS Boost::locale)
endif()
