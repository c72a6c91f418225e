package dev.floatproof.benchmarks.suites;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;

/** Loads the suites and the libraries that they test, with one fault put in. */
final class SuiteLoader extends URLClassLoader {
    private final Fault fault;

    SuiteLoader(URL[] jars, Fault fault) {
        super(jars, SuiteLoader.class.getClassLoader());
        this.fault = fault;
    }

    /** Its own jars go first, since the benchmarks have a Commons Numbers of their own. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            URL file = findResource(name.replace('.', '/') + ".class");
            if (loaded != null || file == null) {
                return loaded != null ? loaded : super.loadClass(name, resolve);
            }
            if (!name.equals(fault.type())) {
                return findClass(name);
            }
            try (InputStream in = file.openStream()) {
                byte[] spoilt = fault.applyTo(in.readAllBytes());
                return defineClass(name, spoilt, 0, spoilt.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
