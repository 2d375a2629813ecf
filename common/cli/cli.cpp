#include "common/cli/cli.hpp"

#include <iostream>

#include "common/bot/strength.hpp"
#include "common/net/address.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/input_error.hpp"

namespace mazechase::cli {

int run(const std::string& name, const std::string& purpose, const std::string& examples, int argc, char** argv,
        const std::function<Body(CLI::App&)>& define) {
  CLI::App app(purpose, name);
  try {
    app.set_version_flag("--version", name + " " MAZECHASE_VERSION);
    app.footer("Examples:\n" + examples);
    const Body body = define(app);
    app.parse(argc, argv);
    return body();
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitUsage;
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return kExitFailure;
  }
}

CLI::Option* add_address(CLI::App& app, std::string& address) {
  return app.add_option("ADDRESS", address, "HOST[:PORT][/ROOM], with an IPv6 host in brackets")
      ->required()
      ->check([](const std::string& text) -> std::string {
        try {
          net::parse_address(text);
          return {};
        } catch (const InputError& error) {
          return error.what();
        }
      });
}

CLI::Option* add_password_option(CLI::App& app, std::string& password) {
  return app.add_option("--password", password, "Opens a locked server or room, or locks a new one")
      ->check([](const std::string& text) {
        return text.size() > wire::kMaxPasswordBytes ? "a password has at most 256 bytes" : std::string();
      });
}

CLI::Option* add_rules_option(CLI::App& app, std::string& rules) {
  return app.add_option("--rules", rules, "The rule set")
      ->transform(CLI::IsMember(sim::rule_set_names(), CLI::ignore_case));
}

CLI::Option* add_mode_option(CLI::App& app, std::string& mode) {
  return app.add_option("--mode", mode, "How players meet")
      ->transform(CLI::IsMember(sim::mode_names(), CLI::ignore_case));
}

CLI::Option* add_strength_option(CLI::App& app, const std::string& flag, std::string& strength) {
  const std::vector<std::string> names(bot::kStrengthNames.begin(), bot::kStrengthNames.end());
  return app.add_option(flag, strength, "How well bots play")->transform(CLI::IsMember(names, CLI::ignore_case));
}

}  // namespace mazechase::cli
