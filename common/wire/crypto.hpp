// libsodium's key exchange, sealing and hashes, in the shapes that the protocol uses.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

namespace mazechase::wire {

using Key = std::array<std::uint8_t, 32>;
using Token = std::array<std::uint8_t, 16>;

template <std::size_t Size>
std::string_view as_text(const std::array<std::uint8_t, Size>& bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), Size};
}

template <class Bytes>
std::optional<Bytes> from_text(std::string_view text) {
  Bytes bytes;
  if (text.size() != bytes.size()) return std::nullopt;
  std::memcpy(bytes.data(), text.data(), bytes.size());
  return bytes;
}

// A stream of unguessable bytes. A core draws on one of these, so a test can seed it.
class Entropy {
 public:
  static Entropy from_system();
  static Entropy from_seed(std::uint64_t seed);

  template <class T>
  T draw() {
    static_assert(sizeof(T) <= sizeof(Key));
    T value;
    std::memcpy(&value, next().data(), sizeof value);
    return value;
  }

 private:
  explicit Entropy(const Key& key);
  Key next();

  Key key_;
};

struct KeyPair {
  Key public_key{};
  Key secret_key{};
};

struct SessionKeys {
  Key receive{};
  Key transmit{};
};

KeyPair make_key_pair(Entropy& entropy);

// Both give nothing for a peer's key that is not usable.
std::optional<SessionKeys> client_keys(const KeyPair& own, const Key& server);
std::optional<SessionKeys> server_keys(const KeyPair& own, const Key& client);

inline constexpr std::size_t kTagBytes = 16;

// Writes plain.size() + kTagBytes bytes.
void encrypt(const Key& key, std::uint64_t nonce, std::string_view plain, char* sealed);

// Writes sealed.size() - kTagBytes bytes, if they are authentic.
bool decrypt(const Key& key, std::uint64_t nonce, std::string_view sealed, char* plain);

Token keyed_digest(const Key& key, std::string_view message);

// Cheap, but still unpredictable without the key: for tables that peers must not be able to aim at.
std::uint64_t keyed_index(const Key& key, std::string_view message);

// Takes the same time wherever the two differ.
bool secrets_match(std::string_view a, std::string_view b);

// Slow and salted, for a password that is stored. In hex.
std::string password_digest(std::string_view password, const Token& salt);

std::string to_hex(std::string_view bytes);

}  // namespace mazechase::wire
