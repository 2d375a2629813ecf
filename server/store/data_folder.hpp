// The data folder: replay files, and the catalogue that lists them. Every call may block, and may throw InputError.
#pragma once

#include <map>

#include "server/store/catalogue.hpp"

namespace mazechase::server {

// What BackgroundArchive's thread writes to. Tests put a slow or failing one in its place.
class Disk {
 public:
  virtual ~Disk() = default;

  // These three touch only the replay's own file.
  virtual void open(const Archive::Ticket& ticket, const MatchLabel& label) = 0;
  virtual void append(const std::string& name, std::string_view bytes) = 0;
  // Without an outcome, the replay is missing its end.
  virtual void close(const std::string& name, const std::optional<MatchOutcome>& outcome) = 0;

  // As Catalogue's.
  virtual bool tend() { return false; }
  virtual void park() {}
};

class DataFolder final : public Disk {
 public:
  explicit DataFolder(const StorageConfig& config);

  void open(const Archive::Ticket& ticket, const MatchLabel& label) override;
  void append(const std::string& name, std::string_view bytes) override;
  void close(const std::string& name, const std::optional<MatchOutcome>& outcome) override;
  bool tend() override { return catalogue_.tend(); }
  void park() override { catalogue_.park(); }

 private:
  std::filesystem::path replays_;
  Catalogue catalogue_;
  std::map<std::string, Entry> recording_;
};

}  // namespace mazechase::server
