#pragma once

#include "common/net/listening/server_socket.hpp"

namespace mazechase::net {

// On Linux, a socket that is bound to one address hears no broadcasts. This one hears the searches for it.
class SearchListener {
 public:
  // It does nothing unless `host` is this machine's address on a network with broadcasts.
  SearchListener(Loop& loop, const std::string& host, std::uint16_t port, ServerSocket::Receiver on_search);
  ~SearchListener();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mazechase::net
