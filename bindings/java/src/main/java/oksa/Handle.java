package oksa;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;

/**
 * A native object. It is freed once it is closed and no thread is using it, or else after it has
 * been collected. Android has java.lang.ref.Cleaner only from API level 33.
 */
final class Handle {
  private static final ReferenceQueue<Handle> COLLECTED = new ReferenceQueue<>();
  private static final Set<Release> LIVE = Collections.synchronizedSet(new HashSet<>());

  private final String name;
  private final Release release;
  private int users;
  private boolean isClosed;

  /** The native object may point into {@code model}, which is kept for as long as it is. */
  Handle(String name, long address, LongConsumer free, ByteBuffer model) {
    this.name = name;
    release = new Release(this, address, free, model);
    LIVE.add(release);
    for (Object next = COLLECTED.poll(); next != null; next = COLLECTED.poll()) {
      ((Release) next).run();
    }
  }

  <T> T use(LongFunction<T> work) {
    synchronized (this) {
      if (isClosed) {
        throw new IllegalStateException("the " + name + " is closed");
      }
      users++;
    }
    try {
      return work.apply(release.address);
    } finally {
      synchronized (this) {
        users--;
        releaseIfUnused();
      }
    }
  }

  synchronized void close() {
    isClosed = true;
    releaseIfUnused();
  }

  private void releaseIfUnused() {
    if (isClosed && users == 0) {
      release.run();
    }
  }

  private static final class Release extends PhantomReference<Handle> {
    private final long address;
    private final LongConsumer free;
    private ByteBuffer model;

    Release(Handle handle, long address, LongConsumer free, ByteBuffer model) {
      super(handle, COLLECTED);
      this.address = address;
      this.free = free;
      this.model = model;
    }

    void run() {
      if (LIVE.remove(this)) {
        free.accept(address);
        model = null;
      }
    }
  }
}
