// The browser's answer to a request for persistent storage: no, until a test says otherwise for the rest of this tab.

{
  const persistence = { requests: 0, agree: () => sessionStorage.setItem("agrees", "yes") };
  const storage = {
    async persist() {
      persistence.requests += 1;
      if (sessionStorage.getItem("agrees")) sessionStorage.setItem("persisted", "yes");
      return storage.persisted();
    },
    persisted: async () => sessionStorage.getItem("persisted") !== null,
  };
  Object.assign(window, { persistence });
  Object.defineProperty(navigator, "storage", { value: storage });
}
