// What the secrets of a request open, and how often an address may guess.
#pragma once

#include <optional>

#include <mutex>
#include "server/http/guess_limit.hpp"
#include "server/http/request_parts.hpp"
#include "server/service/report.hpp"
#include "server/store/score_database.hpp"

namespace mazechase::server {

// What a request has shown that it may see.
struct Rights {
  Viewer viewer;
  bool may_command = false;  // by the admin token as Bearer. A browser would send Basic along with another site's form.
  bool is_let_in = false;    // past the server's password, if there is one
  std::string room_password;    // of viewer.room
  bool has_replay = false;      // the one that is asked for, by its key or its room's password
  std::string server_password;  // if that was shown, so that links need not ask for it again

  [[nodiscard]] bool shows(const RoomStatus& room) const;
};

class Access {
 public:
  // What is asked, and what the secrets are checked against.
  struct Case {
    const RequestParts& request;
    wire::Host peer;
    std::string_view replay;  // empty unless a replay's file is asked for
    const CoreStatus& core;
    ScoreDatabase* records = nullptr;  // null if it cannot be read
  };

  Access(std::string password, std::string admin_token, const ReplayKeys& keys)
      : password_(std::move(password)), admin_token_(std::move(admin_token)), keys_(keys) {}

  // Nothing if the address has guessed too often. A secret that opens nothing counts as a guess.
  std::optional<Rights> rights_in(const Case& asked, wire::Time now);

  // Only a token that is too long to guess is above the limit on guesses, so that nobody can lock the admin out.
  [[nodiscard]] bool is_long_admin_token(const std::string& secret) const;
  // Empty for a server that is open.
  [[nodiscard]] const std::string& password(const CoreStatus& core) const {
    return password_.empty() ? core.secret : password_;
  }

 private:
  bool try_secret(const std::string& secret, const Case& asked, Rights& rights) const;

  std::string password_;
  std::string admin_token_;
  ReplayKeys keys_;
  std::mutex mutex_;  // urgent requests come on a thread of their own
  GuessLimit guesses_;
};

}  // namespace mazechase::server
