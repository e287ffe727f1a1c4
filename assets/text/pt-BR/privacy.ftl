privacy = Privacidade
privacy-nothing = O Ludo não coleta nada sobre você ou seus filhos. Não tem conta, anúncios nem rastreamento.
privacy-stored = Seus jogos, os nomes que você digita e seus ajustes ficam neste aparelho. Se ele faz os próprios backups, podem estar neles. A voz usa só as vozes instaladas no aparelho.
privacy-shared = O Ludo não envia nada disso a lugar nenhum. Uma imagem, um link, um texto ou um backup que você compartilha contém os nomes dos jogadores e vai só para onde você mandar.
privacy-web = No navegador, o Ludo baixa arquivos e atualizações do seu site. Como qualquer site, ele vê o seu endereço de internet nessa hora.
privacy-delete = Você pode apagar jogos e pessoas no app. Para apagar tudo, limpe os dados dele nos ajustes do aparelho ou do navegador. Em caso de dúvida, use o contato indicado onde você obteve o Ludo.
