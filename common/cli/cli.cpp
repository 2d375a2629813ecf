#include "common/cli/cli.hpp"

#include <fmt/ranges.h>

#include <system_error>

#include <span>
#include "common/base/input_error.hpp"
#include "common/bot/strength.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/protocol/links/address.hpp"
#include "common/protocol/links/room_choices.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/text/text.hpp"

namespace mazechase::cli {

namespace {

// CLI11's words, with what they leave out.
std::string explain(const CLI::App* app, const CLI::Error& error) {
  std::string message = error.what();
  std::string commands;
  for (const CLI::App* command : app->get_subcommands({}))
    commands += (commands.empty() ? "" : ", ") + command->get_name();
  const bool stray = dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
  const auto mentions = [&](const char* word) { return message.find(word) != std::string::npos; };
  if (!commands.empty() && app->get_subcommands().empty() && (stray || mentions("subcommand"))) {
    if (const auto words = app->remaining(); !words.empty()) message = "'" + words.front() + "' is not a command";
    message += "\nThe commands are " + commands + ".";
  } else if (stray && (mentions("--port") || mentions("--room"))) {
    message += "\nA server's port and room go in its address, as in example.org:7000/den.";
  } else if (stray && !commands.empty() && !app->remaining().empty()) {
    message += "\nFlags go after the command.";
  }
  return message + "\nRun with --help for more information.\n";
}

// Every user of the machine can list a program's command line.
void blank_out_secrets(std::span<char*> words) {
  bool is_a_secret = false;
  for (char* const start : words) {
    const std::string_view word(start);
    const std::string_view flag = word.substr(0, word.find('='));
    const bool names_a_secret = flag == "--password" || flag == "--admin-token";
    const std::size_t mark = word.find(names_a_secret ? '=' : '#');
    const std::size_t from = is_a_secret ? 0 : mark == std::string_view::npos ? word.size() : mark + 1;
    is_a_secret = names_a_secret && flag == word;
    std::fill(start + from, start + word.size(), '*');
  }
}

const char* remedy_for(SettingError::Setting setting) {
  switch (setting) {
    case SettingError::Setting::listening_address: return ": --bind takes an IP address, with no port";
    case SettingError::Setting::http_port: return "; --http-port chooses another";
    case SettingError::Setting::data_folder: return "\nOr choose another folder with --data-dir.";
    case SettingError::Setting::password: return " (--password)";
    case SettingError::Setting::server_password:
      return ".\nSet it again (--password, or MAZECHASE_PASSWORD), or show them to everyone with --unlock true.";
    case SettingError::Setting::display: break;
  }
  return ". Without one, use mazechase-server to host, or --screenshot";
}

}  // namespace

int run(const std::string& name, const std::string& purpose, const std::string& examples, int argc, char** argv,
        const std::function<Body(CLI::App&)>& define) {
  os::prepare_process();
  CLI::App app(purpose, name);
  try {
    app.set_version_flag("--version", name + " " MAZECHASE_VERSION);
    app.footer("Examples:\n" + examples);
    app.failure_message(explain);
    const Body body = define(app);
    read_numbers_as_decimal(app);
    const std::vector<std::string> words = os::arguments(argc, argv);
    blank_out_secrets({argv, argv + argc});
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));  // CLI11 takes them from the back
    const int status = body();
    if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return status;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitUsage;
  } catch (const SettingError& error) {
    os::report_failure(name + ": " + error.what() + remedy_for(error.setting));
    return kExitFailure;
  } catch (const std::bad_alloc&) {
    os::report_failure(name + ": this needs more memory than the program may use");
    return kExitFailure;
  } catch (const std::exception& error) {
    os::report_failure(name + ": " + error.what());
    return kExitFailure;
  }
}

std::string without_leading_zeros(std::string number) {
  while (number.size() > 1 && number[0] == '0' && std::isdigit(static_cast<unsigned char>(number[1])) != 0)
    number.erase(0, 1);
  return number;
}

void read_numbers_as_decimal(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    const std::string type = option->get_type_name();
    if (type.starts_with("INT") || type.starts_with("UINT")) option->transform(without_leading_zeros);
  }
  for (CLI::App* command : app.get_subcommands({})) read_numbers_as_decimal(*command);
}

CLI::Option* add_address(CLI::App& app, std::string& address) {
  return app.add_option("ADDRESS", address, "HOST[:PORT][/ROOM], with an IPv6 host in brackets; or a room's link")
      ->required()
      ->check([](const std::string& text) -> std::string {
        try {
          wire::parse_address(text);
          return {};
        } catch (const InputError& error) {
          return error.what();
        }
      });
}

std::string says_something(const std::string& secret) {
  return text::trim(secret).empty() ? "it is set, but empty; to have none, leave it out" : "";
}

CLI::Option* add_password_option(CLI::App& app, std::string& password) {
  return app.add_option("--password", password, "Opens a locked server or room, or locks a new one")
      ->check([](const std::string& text) {
        return text.size() > wire::kMaxPasswordBytes ? "a password has at most 256 bytes" : std::string();
      });
}

void add_public_url_option(CLI::App& app, std::string& url) {
  const auto front_page = [](const std::string& text) {
    try {
      std::string root = wire::parse_web_root(text).url();
      if (root.size() > wire::kMaxPageUrlBytes) throw InputError("it may have at most 300 bytes");
      return root;
    } catch (const InputError& error) {
      throw CLI::ValidationError(error.what());
    }
  };
  app.add_option("--public-url", url, "The front page as friends reach it, for the links that lobbies show")
      ->transform(front_page, "URL");
}

CLI::Option* add_transport_option(CLI::App& app, std::optional<wire::Transport>& transport) {
  const auto choose = [&transport](const std::string& name) {
    transport = name == "udp" ? wire::Transport::udp : wire::Transport::websocket;
  };
  return app
      .add_option_function<std::string>("--transport", choose, "By default UDP, and WebSocket if that stays silent")
      ->transform(CLI::IsMember({"udp", "websocket"}, CLI::ignore_case));
}

CLI::Option* add_output_option(CLI::App& app, std::string& path) {
  return app.add_option("-o,--output", path, "Write it to this file")->type_name("FILE");
}

void print_file(const std::string& path, std::string_view text, std::string_view magic, std::string_view kind) {
  if (path.empty()) return fmt::print("{}", text);
  os::check_replaceable(path, magic, kind);
  os::write_atomically(path, text);
}

CLI::Option* add_rules_option(CLI::App& app, std::string& rules) {
  return app.add_option("--rules", rules, "The rule set")
      ->transform(CLI::IsMember(sim::rule_set_names(), CLI::ignore_case));
}

CLI::Option* add_mode_option(CLI::App& app, std::string& mode) {
  return app.add_option("--mode", mode, "How players meet")
      ->transform(CLI::IsMember(sim::mode_names(), CLI::ignore_case));
}

namespace {

CLI::Option* add_choice_option(CLI::App& app, wire::RoomSettings& settings, const std::string& name,
                               const std::string& purpose) {
  const auto take = [&settings, name](const std::vector<std::string>& lists) {
    try {
      for (const std::string& list : lists) wire::add_choice(settings, name, list);
    } catch (const InputError& error) {
      throw CLI::ValidationError("--" + name, error.what());
    }
  };
  return app.add_option_function<std::vector<std::string>>("--" + name, take, purpose)->allow_extra_args(false);
}

}  // namespace

void add_house_options(CLI::App& app, wire::RoomSettings& settings) {
  const std::string twists = fmt::format("One of {}; may be repeated", fmt::join(sim::twist_names(), ", "));
  add_choice_option(app, settings, "teams", "2 to 4 teams, in versus and knockout")->type_name("N");
  add_choice_option(app, settings, "twist", twists)->type_name("NAME");
  add_choice_option(app, settings, "rule", "Change a rule value; may be repeated")->type_name("NAME=NUMBER");
}

void add_cup_option(CLI::App& app, wire::RoomSettings& settings) {
  add_choice_option(app, settings, "cup", "The room plays a cup of that length, from 3 to 90")->type_name("MINUTES");
}

void check_house_options(const wire::RoomSettings& settings) {
  if (settings.mode.empty()) return;
  const sim::Mode& mode = sim::mode_named(settings.mode);
  if (settings.teams.value_or(0) != 0 && !mode.traits().has_teams)
    throw CLI::ValidationError("--teams", settings.mode + " has no teams; add --mode versus or --mode knockout");
  for (const std::string& name : settings.house.value_or(sim::HouseRules()).twists) {
    const sim::Twist& twist = sim::twist_named(name);
    if (!sim::suits(twist, mode))
      throw CLI::ValidationError("--twist", fmt::format("{} changes nothing in {}; it is for {}", name, settings.mode,
                                                        fmt::join(twist.modes, ", ")));
  }
}

CLI::Option* add_strength_option(CLI::App& app, const std::string& flag, std::string& strength) {
  const std::vector<std::string> names(bot::kStrengthNames.begin(), bot::kStrengthNames.end());
  return app.add_option(flag, strength, "How well bots play")->transform(CLI::IsMember(names, CLI::ignore_case));
}

}  // namespace mazechase::cli
