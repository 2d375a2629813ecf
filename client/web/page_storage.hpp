#pragma once

#include <fmt/format.h>

#include "client/profile/storage.hpp"
#include "client/web/script.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::web {

// The player's files, as page/storage.ts keeps them.
class PageStorage final : public view::Storage {
 public:
  static constexpr std::string_view kPlace = "this browser: ";

  explicit PageStorage(Script script) : script_(std::move(script)) {}

  [[nodiscard]] bool lasts() const override { return script_.call<bool>("lasts"); }
  [[nodiscard]] bool has(const std::string& name) const override {
    return !script_.call<Script>("read", name).isNull();
  }
  [[nodiscard]] std::string path_of(const std::string& name) const override { return std::string(kPlace) + name; }
  bool rename(const std::string& from, const std::string& to) override {
    return script_.call<bool>("rename", from, to);
  }

  [[nodiscard]] std::vector<File> list(const std::string& folder) const override {
    std::vector<File> files;
    for (const Script& file : emscripten::vecFromJSArray<Script>(script_.call<Script>("list", folder)))
      files.push_back({file["name"].as<std::string>(), file["bytes"].as<std::uint32_t>()});
    return files;
  }

  void remove(const std::string& name) override { script_.call<void>("remove", name); }

  [[nodiscard]] std::optional<std::string> read(const std::string& name, std::size_t max_bytes) const override {
    const auto bytes = script_.call<Script>("read", name);
    if (bytes.isNull()) return std::nullopt;
    if (bytes["length"].as<double>() > static_cast<double>(max_bytes))
      throw InputError(msg("{file} is larger than the limit of {size}", name, fmt::format("{} KiB", max_bytes >> 10)));
    return bytes.as<std::string>();
  }

  void write(const std::string& name, std::string_view bytes) override { change("write", name, bytes); }
  void append(const std::string& name, std::string_view bytes) override { change("append", name, bytes); }

 private:
  void change(const char* how, const std::string& name, std::string_view bytes) {
    const auto failure = script_.call<std::string>(how, name, bytes_for_script(bytes));
    if (!failure.empty())
      throw InputError(msg_in("what failed, and the system's reason", "{failure}: {cause}",
                              msg("cannot write {file}", name), failure));
  }

  Script script_;
};

}  // namespace mazechase::web
