#pragma once

#include <algorithm>
#include <list>
#include <map>

#include "common/link/datagram.hpp"

namespace mazechase::net {

// Connections by the address that each counts against, oldest first.
template <class Connection>
class WaitingRoom {
 public:
  void add(Connection& connection, const wire::Host& host) { guests_.push_back({&connection, host.subscriber()}); }
  void remove(const Connection& connection) {
    guests_.remove_if([&](const Guest& guest) { return guest.connection == &connection; });
  }

  [[nodiscard]] int size() const { return static_cast<int>(guests_.size()); }
  [[nodiscard]] int count(const wire::Host& host) const {
    const auto is_from_there = [&](const Guest& guest) { return guest.origin == host.subscriber(); };
    return static_cast<int>(std::count_if(guests_.begin(), guests_.end(), is_from_there));
  }

  struct Crowd {
    Connection* oldest = nullptr;
    int size = 0;
  };

  // Of the address that has the most.
  [[nodiscard]] Crowd largest_crowd() const {
    std::map<wire::Host, Crowd> crowds;
    Crowd largest;
    for (const Guest& guest : guests_) {
      Crowd& crowd = crowds.try_emplace(guest.origin, Crowd{guest.connection}).first->second;
      if (++crowd.size > largest.size) largest = crowd;
    }
    return largest;
  }

 private:
  struct Guest {
    Connection* connection = nullptr;
    wire::Host origin;
  };

  std::list<Guest> guests_;
};

}  // namespace mazechase::net
