// libsodium's key exchange, signatures, sealing and hashes, in the shapes that the protocol uses.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "common/link/bytes.hpp"

namespace mazechase::wire {

using PublicKey = Bytes<32, struct PublicKeyTag>;
using SecretKey = Bytes<32, struct SecretKeyTag>;
using SessionKey = Bytes<32, struct SessionKeyTag>;  // seals one direction of one session
using HashKey = Bytes<32, struct HashKeyTag>;
using Digest = Bytes<16, struct DigestTag>;
using Salt = Bytes<16, struct SaltTag>;
using IdentitySeed = Bytes<32, struct IdentitySeedTag>;  // all that a server has to keep, and to keep secret
using IdentityKey = Bytes<32, struct IdentityKeyTag>;    // what clients know it by
using Signature = Bytes<64, struct SignatureTag>;

// A stream of unguessable bytes. A core draws on one of these, so a test can seed it.
class Entropy {
 public:
  static Entropy from_system();
  static Entropy from_seed(std::uint64_t seed);

  template <class T>
  T draw() {
    static_assert(sizeof(T) <= sizeof(Block));
    T value;
    std::memcpy(static_cast<void*>(&value), next().data(), sizeof value);
    return value;
  }

 private:
  using Block = std::array<std::uint8_t, 32>;

  explicit Entropy(const Block& key);
  Block next();

  Block key_;
};

// That many letters and digits, of five bits each, and none that look alike.
std::string random_word(Entropy& entropy, std::size_t length);

struct KeyPair {
  PublicKey public_key{};
  SecretKey secret_key{};
};

struct SessionKeys {
  SessionKey receive{};
  SessionKey transmit{};
};

KeyPair make_key_pair(Entropy& entropy);

// Both give nothing for a peer's key that is not usable.
std::optional<SessionKeys> client_keys(const KeyPair& own, const PublicKey& server);
std::optional<SessionKeys> server_keys(const KeyPair& own, const PublicKey& client);

// A server's lasting key.
class Identity {
 public:
  explicit Identity(const IdentitySeed& seed);

  [[nodiscard]] const IdentityKey& key() const { return key_; }
  [[nodiscard]] Signature sign(std::string_view message) const;

 private:
  IdentityKey key_;
  Bytes<64, struct SigningKeyTag> signing_key_;
};

bool is_signed(std::string_view message, const Signature& signature, const IdentityKey& by);

// The start of the key, for people to compare: "3f9a 1c07 ...".
std::string fingerprint(const IdentityKey& key);

inline constexpr std::size_t kTagBytes = 16;

// Writes plain.size() + kTagBytes bytes.
void encrypt(const SessionKey& key, std::uint64_t nonce, std::string_view plain, char* sealed);

// Writes sealed.size() - kTagBytes bytes, if they are authentic.
bool decrypt(const SessionKey& key, std::uint64_t nonce, std::string_view sealed, char* plain);

Digest keyed_digest(const HashKey& key, std::string_view message);

// Cheap, but still unpredictable without the key: for tables that peers must not be able to aim at.
std::uint64_t keyed_index(const HashKey& key, std::string_view message);

// SHA-256, for what a shell script must be able to work out too. In hex.
std::string sha256(std::string_view message);

// Takes the same time wherever the two differ.
bool secrets_match(std::string_view a, std::string_view b);

// Slow and salted, for a password that is stored. In hex.
std::string password_digest(std::string_view password, const Salt& salt);

std::string to_hex(std::string_view bytes);
// Empty for a text that is not hex.
std::string from_hex(std::string_view hex);

}  // namespace mazechase::wire
