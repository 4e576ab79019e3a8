/** Like localStorage. While `full.now` is true it refuses whatever needs more room. */
export function memoryStorage(full = { now: false }): Storage {
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      if (full.now && text.length > (this[key]?.length ?? 0))
        throw new DOMException("", "QuotaExceededError");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}
