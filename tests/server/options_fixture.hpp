#pragma once

#include <gmock/gmock.h>

#include "common/cli/cli.hpp"
#include "common/text/text.hpp"
#include "server/app/options.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {

class Options : public testing::Test {
 protected:
  // Returns the complaint, if there is one.
  std::string parse(const std::string& flags, const std::string& file,
                    const server::Environment& environment = {}) try {
    options = {};
    CLI::App app;
    app.set_version_flag("--version", "1");
    server::add_options(app, options);
    std::vector<std::string> words = text::split(flags + " --config " + folder.write("server.toml", file), " ");
    std::ranges::replace(words, "''", "");
    app.parse(std::vector(words.rbegin(), words.rend()));  // CLI11 takes them from the back
    server::complete(app, options, environment);
    return {};
  } catch (const std::exception& error) {
    return error.what();
  }

  Scratch folder;
  server::Options options;
};

}  // namespace mazechase::test
