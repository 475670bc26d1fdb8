import { randomBytes, scrypt } from "node:crypto";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";

// A stored hash is a salt and a key, in hex. Changing anything here would lock everyone out.
const COST = { N: 16_384, r: 16, p: 1, maxmem: 64 * 2 ** 20 };

export function hashPassword(password: string, salt = randomBytes(16).toString("hex")): Promise<string> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize("NFKC"), salt, 64, COST, (error, key) =>
      error ? reject(error) : resolve(`${salt}:${key.toString("hex")}`),
    ),
  );
}

export async function isPasswordOf(hash: string, password: string): Promise<boolean> {
  return sameSecret(await hashPassword(password, hash.split(":")[0]), hash);
}
